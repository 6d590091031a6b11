/** The node types that mean the same in every grammar. */
const TYPES = {
  comment: 'comment line_comment block_comment hash_bang_line',
  string: `string template_string regex string_literal raw_string_literal interpreted_string_literal rune_literal
    char_literal character_literal`,
  number: `number integer float int_literal float_literal imaginary_literal integer_literal decimal_integer_literal
    hex_integer_literal octal_integer_literal binary_integer_literal decimal_floating_point_literal`,
  import: `import_statement import_from_statement future_import_statement import_declaration use_declaration
    package_clause package_declaration`,
  class: 'class class_declaration abstract_class_declaration class_definition record_declaration',
  function: `function_declaration generator_function_declaration function_expression arrow_function method_definition
    function_definition method_declaration constructor_declaration function_item`,
  variable: 'variable_declarator assignment assignment_expression const_spec var_spec const_item static_item',
  /** Its children are statements. */
  block: `program module source_file block statement_block statement_list class_body constructor_body declaration_list
    switch_body switch_block match_block`,
  /** Its children are values. */
  list: `array object list dictionary tuple set literal_value array_expression field_initializer_list array_initializer
    token_tree`,
  if: 'if_statement if_expression elif_clause ternary_expression conditional_expression',
  /** A key and its value, or a `case` and its body. */
  entry: `pair keyed_element match_arm switch_case expression_case case_clause switch_rule
    switch_block_statement_group`,
  try: 'try_statement try_with_resources_statement',
  catch: 'catch_clause except_clause',
};

/** Comments, strings, numbers, words and symbols are the leaves of a tree. A word is a name or a keyword. */
export type Kind = keyof typeof TYPES | 'word' | 'symbol' | 'other';

const KINDS = new Map(
  Object.entries(TYPES).flatMap(([kind, types]) => types.split(/\s+/).map((type) => [type, kind as Kind])),
);

export function kindOfType(type: string): Kind {
  return KINDS.get(type) ?? 'other';
}

export function kindOfLeaf(text: string): Kind {
  return /^[\p{L}_$]/u.test(text) ? 'word' : 'symbol';
}
