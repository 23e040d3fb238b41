name: Results chapter
description: A questionnaire study in APA style, from the data file to Word.
create_dir: false
