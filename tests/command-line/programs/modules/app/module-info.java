module app {
    requires library;
    requires legacy.tools;
    requires java.logging;
    requires static java.sql;
    uses library.Greeter;
    opens app.open;
}
