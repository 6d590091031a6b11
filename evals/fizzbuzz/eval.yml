description: Two functions and a command, to try a set-up cheaply.
gates:
  test: node --test
score: node --test --test-reporter=tap hidden/fizzbuzz.test.mjs
hidden-tests:
  - other numbers come back as strings
  - multiples of 3 are Fizz
  - multiples of 5 are Buzz
  - multiples of both are FizzBuzz
  - fizzbuzz refuses what is not a whole number from 1
  - a sequence runs from 1 to its count
  - sequence refuses what is not a whole number from 0
  - the command prints one item a line
  - the command counts to 100 by default
  - the command refuses a bad count
