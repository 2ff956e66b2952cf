package java.lang;

import java.util.Comparator;

/** Only names the private class, for String's overlay. */
class String$CaseInsensitiveComparator_Overlay implements Comparator<String> {
    @Override
    public native int compare(String first, String second);
}
