// Advice for what people type out of habit with java, javac, clang and shells. Each result starts with "; ", or else is
// `otherwise`.
#pragma once

// For an option that jvmc lacks.
const char *habit_of_option(const char *word, const char *otherwise);

// For a word that is neither an option nor the program.
const char *habit_of_operand(const char *word, const char *otherwise);

// For an entry of the class path that does not exist.
const char *habit_of_entry(const char *path, const char *otherwise);
