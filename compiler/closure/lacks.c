#include "closure/lacks.h"

#include "findings/findings.h"

enum { MOST_PREFIXES = 16 };

// Whatever this misses still ends at a native method. It is here to stop early, with a short chain and a plain reason.
// A prefix is of "class.method", and the first match wins.
static const struct {
    const char *lack;
    const char *prefixes[MOST_PREFIXES];
} rules[] = {
    {NULL,
     {"jdk/internal/jvmc/Natives.", "java/lang/StrictMath.", "java/lang/Class.getClassLoader0",
      "java/lang/reflect/Array.newInstance", "java/lang/reflect/Array.newArray", "java/lang/reflect/Array.getLength",
      "java/lang/reflect/Modifier.", "java/lang/Thread.sleep", "java/lang/Thread.yield", "java/lang/Thread.onSpinWait",
      "java/security/AccessController.doPrivileged", "java/lang/invoke/VarHandleReferences$Array.reflectiveTypeCheck"}},
    {"threads",
     {"java/lang/Thread.", "java/lang/ThreadGroup.", "java/lang/Object.wait", "java/lang/Runtime.addShutdownHook",
      "java/util/concurrent/ForkJoin", "java/util/concurrent/locks/LockSupport.", "java/util/Timer."}},
    {"class loading",
     {"java/lang/Class.forName", "java/lang/Class.getClassLoader", "java/lang/ClassLoader.", "java/util/ServiceLoader.",
      "jdk/internal/loader/"}},
    {"resources", {"java/lang/Class.getResource", "java/util/ResourceBundle."}},
    {"reflection",
     {"java/lang/reflect/", "jdk/internal/reflect/", "java/lang/Class.getDeclared", "java/lang/Class.getField",
      "java/lang/Class.getMethod", "java/lang/Class.getConstructor", "java/lang/Class.newInstance",
      "java/lang/StackWalker.", "java/io/ObjectInputStream.", "java/io/ObjectOutputStream."}},
    {"method handles and variable handles", {"java/lang/invoke/"}},
    {"files", {"java/io/File", "java/io/RandomAccessFile.", "java/nio/file/", "java/nio/channels/"}},
    {"zlib", {"java/util/zip/Inflater", "java/util/zip/Deflater"}},
    {"a network", {"java/net/"}},
    {"an operating system",
     {"java/lang/Process", "java/lang/Runtime.exec", "java/lang/System.getenv", "java/lang/System.props"}},
    {"locale data",
     {"sun/util/locale/BaseLocale.getInstance", "java/util/Locale.setDefault", "sun/util/locale/provider/",
      "java/text/DecimalFormatSymbols.", "java/util/Calendar."}},
    {"time zones", {"java/util/TimeZone.", "java/time/zone/ZoneRulesProvider."}},
    {"security providers", {"java/security/Security.", "java/security/SecureRandom.", "sun/security/jca/"}},
};

const char *firmware_lack_of(const Method *method) {
    if (!class_is_library(method->owner)) {
        return NULL;
    }
    g_autofree char *name = g_strconcat(method->owner->name, ".", method->name, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        for (const char *const *prefix = rules[i].prefixes; *prefix; prefix++) {
            if (g_str_has_prefix(name, *prefix)) {
                return rules[i].lack;
            }
        }
    }
    return method->access & ACC_NATIVE ? "this native method of the JDK" : NULL;
}
