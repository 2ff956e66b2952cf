# Prints a program Large with about `methods` methods: ten to a class, or all in one if `shape` is "class".
function print_method(modifiers, name, number) {
    printf "    %s int %s(int x) { total += x; return x > %d ? data[x & 7] * %d : x ^ total; }\n",
           modifiers, name, number, number + 2
}

function print_classes(    i, j) {
    for (i = 0; i < methods / 10; i++) {
        printf "class Part%d implements Part {\n    static int total;\n    final int[] data = new int[8];\n", i
        for (j = 0; j < 8; j++) {
            print_method("", "step" j, i * 8 + j)
        }
        printf "    public int run(int x) {\n        x += \"part %d\".hashCode();\n", i
        for (j = 0; j < 8; j++) {
            printf "        x = step%d(x);\n", j
        }
        print "        return x;\n    }\n}"
        calls[call_count++] = "run(new Part" i "(), x)"
    }
}

function print_members(    i) {
    print "    static int total;\n    static int[] data = new int[8];"
    for (i = 0; i < methods; i++) {
        print_method(i % 2 ? "static" : "", "step" i, i)
        calls[call_count++] = (i % 2 ? "" : "large.") "step" i "(x)"
    }
}

# A method has a limited size, so the calls are in groups.
function print_main(    i) {
    for (i = 0; i < call_count; i++) {
        if (i % 50 == 0) {
            printf "%s    static int group%d(Large large, int x) {\n", i ? "        return x;\n    }\n" : "", i
        }
        print "        x = " calls[i] ";"
    }
    print "        return x;\n    }\n    static int run(Part part, int x) { return part.run(x); }"
    print "    public static void main(String[] arguments) {\n        Large large = new Large();\n        int x = 1;"
    for (i = 0; i < call_count; i += 50) {
        printf "        x = group%d(large, x);\n", i
    }
    print "        System.out.println(x);\n    }"
}

BEGIN {
    print "interface Part { int run(int x); }"
    if (shape != "class") {
        print_classes()
    }
    print "public class Large {"
    if (shape == "class") {
        print_members()
    }
    print_main()
    print "}"
}
