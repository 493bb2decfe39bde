// The rules of the grammar, which call one another. Each starts at the parser's position.
#pragma once

#include "lang/c/unit.h"

// specifier.c
bool c_starts_type(const Unit *unit, const Token *token);
Specifiers c_specifiers(Unit *unit);
Declarator c_declarator(Unit *unit, Specifiers specifiers);
const Type *c_type_name(Unit *unit);
void c_parameters(Unit *unit, Routine *routine);
const Type *c_function_type(Unit *unit, const Routine *routine, bool is_only_value);

// library_type.c
bool c_names_library_type(const Unit *unit, const Token *token);
const Type *c_library_type(Unit *unit);
const Type *c_nested_type(Unit *unit, const Type *outer); // passes ::NAME, or gives NULL
const Type *c_vector_of(Unit *unit, const Type *element);
void c_close_angle(Unit *unit);

// record.c
const Type *c_record_specifier(Unit *unit);
const Type *c_enum_specifier(Unit *unit);

// declaration.c
bool c_at_declaration(const Unit *unit);
Node *c_declaration(Unit *unit); // without its semicolon; NULL after a function's definition
Node *c_using(Unit *unit);
void c_define_type(Unit *unit, const Declarator *declarator);
Node *c_initialiser(Unit *unit, Declarator *declarator); // or NULL
Variable *c_bind(Unit *unit, Function *owner, const Declarator *declarator);
const Token *c_skip_parts(Unit *unit); // [a, b]
void c_bind_parts(Unit *unit, const Token *opener, Node *whole, bool is_reference, NodeList *steps);

// setting.c
Node *c_take_setting(Unit *unit, Declarator *declarator); // or NULL
Symbol *c_declare_setting(Unit *unit, const char *name);  // or NULL
// Declares a variable that a fragment uses without a declaration, says so, and reads it.
Node *c_declare_implied(Unit *unit, const Token *name, const Type *type);
void c_finish_settings(Unit *unit);

// function.c
bool c_at_function(const Unit *unit);
Routine *c_routine_new(Unit *unit, Declarator result);
void c_routine_heading(Unit *unit, const Token *first, Routine *routine);
void c_give_function(Unit *unit, Routine *routine, Function *parent);
Routine *c_register_routine(Unit *unit, Scope *scope, Routine *routine);
bool c_skip_body(Unit *unit, Routine *routine); // false where there is none
void c_routine_body(Unit *unit, Routine *routine);
bool c_function(Unit *unit, const Token *first, Declarator result); // false for a prototype
bool c_is_defined_below(const Unit *unit, const char *name);
void c_finish_routines(Unit *unit);

// generic.c
void c_template(Unit *unit);
Routine *c_instantiate(Unit *unit, Routine *generic, const Type *const *types);
Node *c_lambda(Unit *unit);
Node *c_call_algorithm(Unit *unit, Span span, const char *name, const Type *receiver,
                       NodeList arguments);             // or NULL
Node *c_algorithm_value(Unit *unit, const Token *name); // a function of one int

// statement.c and loop.c
Node *c_statement(Unit *unit);
Node *c_block(Unit *unit); // in the current scope
Node *c_simple_statement(Unit *unit);
Node *c_bracketed_condition(Unit *unit);
Node *c_controlled(Unit *unit, const Token *keyword); // the body of an if or a loop
Node *c_while(Unit *unit, const Token *keyword);
Node *c_do(Unit *unit, const Token *keyword);
Node *c_for(Unit *unit, const Token *keyword);

// expression.c
enum { PRECEDENCE_SUM = 9 };
extern const Infix C_INFIXES[];
const Infix *c_infix_named(const char *word);
Node *c_expression(Unit *unit);
Node *c_assignment(Unit *unit); // also a list in braces
Node *c_infix(Unit *unit, int precedence);
NodeList c_arguments(Unit *unit);
int64_t c_constant(Unit *unit, Node *value);

// literal.c
Node *c_literal_value(Unit *unit);                                     // NULL if none is next
Node *c_bytes(Unit *unit, Span span, const char *text, size_t length); // a string, from UTF-8

// primary.c
Node *c_primary(Unit *unit);
Node *c_member(Unit *unit, const Token *first, Node *object);
