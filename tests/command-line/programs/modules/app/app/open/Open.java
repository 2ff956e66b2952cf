package app.open;

class Open {}
