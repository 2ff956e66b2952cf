package java.lang;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.regex.Pattern;
import jdk.internal.jvmc.Natives;

/** Makes the comparator on first use, since it brings all of Unicode's tables. */
class String_Overlay {
    private static Comparator<String> ignoringCase;
    private static Map<String, WeakReference<String>> interned;

    static {}

    private static Comparator<String> CASE_INSENSITIVE_ORDER() {
        return ignoringCase != null ? ignoringCase : (ignoringCase = new String$CaseInsensitiveComparator_Overlay());
    }

    /** The closure works this out for literals, so that a plain separator brings no regular expressions. */
    private static boolean isPlainSeparator(String regex) {
        int last = regex.startsWith("\\") ? 1 : 0;
        return regex.length() == last + 1 && ".$|()[{^?*+\\".indexOf(regex.charAt(last)) >= 0 == (last == 1);
    }

    public String[] split(String regex) {
        return split(regex, 0);
    }

    public String[] split(String regex, int limit) {
        String self = (String) (Object) this;
        if (!isPlainSeparator(regex)) {
            return Pattern.compile(regex).split(self, limit);
        }
        ArrayList<String> parts = new ArrayList<>();
        char separator = regex.charAt(regex.length() - 1);
        int start = 0;
        for (int end; parts.size() + 1 != limit && (end = self.indexOf(separator, start)) >= 0; start = end + 1) {
            parts.add(self.substring(start, end));
        }
        parts.add(self.substring(start));
        while (limit == 0 && start > 0 && !parts.isEmpty() && parts.get(parts.size() - 1).isEmpty()) {
            parts.remove(parts.size() - 1);
        }
        return parts.toArray(new String[0]);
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
