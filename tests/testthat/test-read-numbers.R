test_that("points that may mark thousands in a semicolon file need `dec`", {
  incomes <- c("id;income", "1;1.200", "2;2.500", "3;950")
  expect_refused(read_lines_as(incomes), "`income`, the point of 1.200 may mark")
  expect_equal(read_lines_as(incomes, dec = ",")$income, c(1200, 2500, 950))
  expect_equal(read_lines_as(incomes, dec = ".")$income, c(1.2, 2.5, 950))
  expect_equal(read_lines_as(c(incomes, "4;0.125"))$income, c(1.2, 2.5, 950, 0.125))
})

test_that("a point marks thousands where another column has decimal commas", {
  pay <- c("height,pay", "\"1,7\",950", "\"1,8\",1.200", "2,2.450")
  expected <- data.frame(height = c(1.7, 1.8, 2), pay = c(950, 1200, 2450))
  expect_equal(read_lines_as(pay), expected)
  expect_equal(read_lines_as(pay, dec = ","), expected)
  late <- c(pay[1], rep("2,950", 300), pay[-1])
  expect_equal(tail(read_lines_as(late), 3), expected, ignore_attr = TRUE)
  expect_equal(read_lines_as(c("a\tpay", "1,7\t950", "2\t1.200"))$pay, c(950, 1200))
  both <- paste0(pay, c(",k", ",0.5", ",1", ",2"))
  expect_refused(read_lines_as(both), "`pay`, the point of 1.200")
  expect_refused(read_lines_as(c("id,pay", "1,950", "2,1.200")), "`pay`, the point of 1.200")
  expect_equal(read_lines_as(c("id,time", "1,2", "2,1.200"))$time, c(2, 1.2))
})

test_that("percentages and money are numbers, with a message", {
  lines <- c("rate,price,fee", "10%,$10.50,5 \u20ac", "2.5 %,\"$1,200.00\",", "0%,($3),-7 \u20ac")
  expect_equal(
    suppressMessages(read_lines_as(lines)),
    data.frame(rate = c(10, 2.5, 0), price = c(10.5, 1200, -3), fee = c(5, NA, -7))
  )
  expect_message(read_lines_as(c("a,n", "10%,1")), "`a` is read without its % signs, so 10% is 10")
  expect_cautioned(read_lines_as(c("a,n", "$1,1", "\u00a32,2")), "do not share one unit")
  expect_refused(regress(y ~ a, transform(ten, a = paste0(c, "%"))), "numbers stored as text")
})

test_that("commas that may be something else change no other column", {
  answers <- c("q,time", "\"1,2\",1.125", "2,3.500")
  expect_refused(read_lines_as(answers), "`time`, the point of 1.125")
  expect_equal(
    read_lines_as(answers, dec = "."), data.frame(q = c("1,2", "2"), time = c(1.125, 3.5))
  )
  expect_refused(read_lines_as(c("name,height", "Al,1,65", "Bo,1,82")), "Decimal commas may have")
})
