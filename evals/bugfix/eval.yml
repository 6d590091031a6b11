description: An existing project with a failing test, and more faults behind it.
gates:
  test: node --test
score: node --test --test-reporter=tap hidden/bills.test.mjs
hidden-tests:
  - the reported bill adds up
  - no cent appears from nowhere
  - spare cents go to those who lost most
  - equal losses favour the earlier share
  - a weight of zero gets nothing
  - a refund mirrors the bill
  - amounts are read exactly
  - small debts keep their sign
  - several bills add up
  - bad input is still refused
