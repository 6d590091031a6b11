description: A four-command CLI with a JSON store, in eight tasks.
gates:
  test: node --test
score: node --test --test-reporter=tap hidden/quotes.test.mjs
hidden-tests:
  - add starts a store
  - add keeps earlier quotes and takes the next id
  - QUOTES_FILE names the store
  - tags are stored in lower case, once each
  - list prints a quote
  - list says when there is none
  - list shows tags
  - list filters by the whole author
  - list filters by tag
  - list prints JSON
  - list needs both filters to match
  - search looks in the text
  - search looks in the author
  - search takes no pattern
  - remove does not free the id
  - remove reports an unknown id
  - an unknown command or option is refused
  - a bad argument is refused
  - a damaged store is left alone
