/* What came of the tests, as TAP, as JUnit's XML and as a web page. Whatever bytes a game printed,
 * each is valid. The caller checks the stream. */
#ifndef LUC_ENGINE_TRIAL_REPORTS_H
#define LUC_ENGINE_TRIAL_REPORTS_H

#include "engine/trial/suite.h"

/* In reports.c */
/* One line, whatever the text holds. */
void luc_report_write_line(FILE *output, const char *before, const char *text);
void luc_tap_write_plan(FILE *output, size_t count);
void luc_tap_write_trial(FILE *output, const luc_trial *trial, size_t number);
/* Each line of the text becomes a comment. */
void luc_tap_write_comment(FILE *output, const char *indent, const char *text);
void luc_junit_write(FILE *output, const luc_suite *suite);
/* Text as XML and HTML take it, in an element or an attribute. */
void luc_markup_write(FILE *output, const char *text, size_t size_bytes);

/* In page.c. It shows the tests that failed. */
void luc_page_of_failures_write(FILE *output, const luc_suite *suite);

#endif
