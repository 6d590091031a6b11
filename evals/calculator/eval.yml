description: An expression parser, with precedence and errors.
gates:
  test: node --test
score: node --test --test-reporter=tap hidden/calculator.test.mjs
hidden-tests:
  - numbers
  - the four operations
  - remainders
  - products bind tighter than sums
  - equal operators group from the left
  - brackets
  - negation
  - powers group from the right
  - powers bind tighter than negation
  - division by zero
  - unfinished expressions
  - text after the expression
  - what the grammar leaves out
  - bad syntax is found before division by zero
  - the command prints the value
  - the command reports an error
