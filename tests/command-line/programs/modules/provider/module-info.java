module provider {
    requires library;
    exports provider;
    provides library.Greeter with provider.Plain, provider.Factory;
}
