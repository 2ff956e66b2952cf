// Packages that one jar of the class path seals, and that have classes in another entry too.
//
// On java the first class to be loaded wins such a package for its entry. Only the main class and what it needs are
// certain to come first, so the compiler loads no other, and the executable decides.
#pragma once

#include "classpath/class_path.h"

// An entry's share in such a package.
typedef struct Claim {
    const char *package;
    unsigned entry; // its index in the class path
    bool seals;
    bool has_won;
} Claim;

// Fills in `claims`, once the class path is complete.
void sealing_find_claims(ClassPath *class_path);

// Whether a class may be loaded from this entry now. While `may_win`, an entry wins a package that nobody has.
bool sealing_admits(const ClassPath *class_path, const Container *entry, const char *class_name, bool may_win);
