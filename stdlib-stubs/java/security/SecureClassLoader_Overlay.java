package java.security;

public class SecureClassLoader_Overlay {
    public native ProtectionDomain getProtectionDomain(CodeSource source);
}
