package java.lang;

import java.lang.ref.WeakReference;
import java.util.Comparator;
import java.util.Map;
import java.util.WeakHashMap;
import jdk.internal.jvmc.Natives;

/** Makes the comparator on first use, since it brings all of Unicode's tables. */
class String_Overlay {
    private static Comparator<String> ignoringCase;
    private static Map<String, WeakReference<String>> interned;

    static {}

    private static Comparator<String> CASE_INSENSITIVE_ORDER() {
        return ignoringCase != null ? ignoringCase : (ignoringCase = new String$CaseInsensitiveComparator_Overlay());
    }

    public String intern() {
        String self = (String) (Object) this;
        String known = Natives.findLiteral(self);
        if (known != null) {
            return known;
        }
        if (interned == null) {
            interned = new WeakHashMap<>();
        }
        WeakReference<String> reference = interned.get(self);
        known = reference != null ? reference.get() : null;
        if (known == null) {
            interned.put(self, new WeakReference<>(self));
        }
        return known != null ? known : self;
    }
}
