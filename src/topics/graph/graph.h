// Graphs and tables: ОГЭ 4 and 9, ЕГЭ 1, 18 and 22, and paths in a graph from a file.
#pragma once

#include "core/joining.h"
#include "topics/topic.h"

extern const Topic GRAPH_TOPIC;
extern const Form PATHS_FORM, ROUTE_FORM, EDGE_FILE_FORM, MATCHING_FORM, COINS_FORM, PROCESSES_FORM;
extern const DrawKind ROUTE_KINDS[], MATCHING_KINDS[], COINS_KINDS[], PROCESS_KINDS[];

// For a task whose picture or file did not come with its words. Fails the job: `cause` says what is
// lacking and `how` says how to give it; `option` is added to the command for the rest of the form.
// `working` may be NULL.
bool refuse_for_lack(Job *job, const Given *given, Working *working, const char *cause,
                     const char *how, const char *option);
