import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes ProgramSEED.java from a grammar, whose head describes its form. Usage: Generator GRAMMAR SEED... */
public class Generator {
    static final int HELPER_GENERATIONS = 2;
    static final int HELPERS_PER_GENERATION = 8;
    static final int TESTS = 60;
    static final int DEEPEST_EXPRESSION = 3;

    static final String NAME = "(\\w+(?:\\[])*)";
    static final Pattern TOKEN = Pattern.compile("[{}]|\\$(\\d)|\\$(?:(new|fixed|var|any|block):)?" + NAME);
    static final Pattern PRODUCTION = Pattern.compile("\\s+(?:(\\d+)\\* )?(\\. )?(.*)");

    record Production(int weight, boolean ends, String text) {}

    record Variable(String name, String type, boolean assignable, int scope) {}

    final Map<String, List<Production>> rules = new HashMap<>();
    final List<Variable> variables = new ArrayList<>();
    final StringBuilder out = new StringBuilder();
    final SplittableRandom random;
    int names;
    int scope;
    int nestingLeft;

    Generator(List<String> grammar, long seed) {
        random = new SplittableRandom(seed);
        List<Production> rule = null;
        for (String line : grammar) {
            Matcher production = PRODUCTION.matcher(line);
            if (production.matches()) {
                int weight = production.group(1) == null ? 1 : Integer.parseInt(production.group(1));
                // Each program leaves some productions out and favours others, so that rare mixtures come up.
                int favour = weight == 1 && production.group(2) == null ? random.nextInt(4) : 1 + random.nextInt(2);
                rule.add(new Production(weight * favour, production.group(2) != null, production.group(3)));
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                rules.put(line, rule = new ArrayList<>());
            }
        }
    }

    List<Variable> visible(String kind, String type) {
        return variables.stream().filter(v -> v.type.equals(type) && (v.assignable || kind.equals("any"))).toList();
    }

    static boolean picksVariable(String kind) {
        return "var".equals(kind) || "any".equals(kind);
    }

    boolean isPossible(Production production) {
        return TOKEN.matcher(production.text).results()
                .noneMatch(token -> picksVariable(token.group(2)) && visible(token.group(2), token.group(3)).isEmpty());
    }

    String choose(String rule, boolean mustEnd) {
        List<Production> choices = rules.get(rule).stream().filter(p -> (p.ends || !mustEnd) && isPossible(p)).toList();
        if (choices.isEmpty()) {
            return choose(rule, false);
        }
        int place = random.nextInt(choices.stream().mapToInt(Production::weight).sum());
        int index = 0;
        while ((place -= choices.get(index).weight) >= 0) {
            index++;
        }
        return choices.get(index).text;
    }

    /** Prefers the newest, which are the loops' counters and the objects that may not have escaped. */
    String pick(List<Variable> choices) {
        int index = choices.size() - 1;
        while (index > 0 && random.nextInt(5) < 2) {
            index--;
        }
        return choices.get(index).name;
    }

    void block(String rule) {
        nestingLeft--;
        for (int count = 1 + random.nextInt(scope == 1 ? 8 : 3); count > 0; count--) {
            expand(choose(rule, nestingLeft <= 0), 0, new ArrayList<>());
            out.append('\n');
        }
        nestingLeft++;
        for (Variable variable : List.copyOf(variables)) {
            if (variable.scope == scope && rules.containsKey("see " + variable.type) && random.nextInt(3) > 0) {
                expand(choose("see " + variable.type, false), 0, new ArrayList<>(List.of(variable.name)));
                out.append('\n');
            }
        }
    }

    void declare(List<Variable> pending) {
        pending.forEach(v -> variables.add(new Variable(v.name, v.type, v.assignable, scope)));
        pending.clear();
    }

    void expand(String text, int depth, List<String> named) {
        List<Variable> pending = new ArrayList<>();
        Matcher token = TOKEN.matcher(text);
        while (token.find()) {
            token.appendReplacement(out, "");
            String kind = token.group(2);
            String name = token.group(3);
            if (token.group().equals("{")) {
                out.append("{\n");
                scope++;
                declare(pending);
            } else if (token.group().equals("}")) {
                out.append('}');
                variables.removeIf(variable -> variable.scope == scope);
                scope--;
            } else if (token.group(1) != null) {
                out.append(named.get(Integer.parseInt(token.group(1)) - 1));
            } else if ("block".equals(kind)) {
                block(name);
            } else if (kind != null) {
                String variable = picksVariable(kind) ? pick(visible(kind, name)) : "v" + names++;
                if (!picksVariable(kind)) {
                    pending.add(new Variable(variable, name, kind.equals("new"), scope));
                }
                named.add(variable);
                out.append(variable);
            } else if (name.equals("block")) {
                block("statement");
            } else {
                expand(choose(name, random.nextInt(DEEPEST_EXPRESSION) < depth), depth + 1, new ArrayList<>());
            }
        }
        token.appendTail(out);
        declare(pending);
    }

    void method(String rule, String name, int nesting) {
        nestingLeft = nesting;
        expand(choose(rule, false), 0, new ArrayList<>(List.of(name)));
        out.append("\n\n");
    }

    /** A helper calls only those of earlier generations, which bounds the time that a program takes. */
    void helpers(int generation) {
        List<Runnable> additions = new ArrayList<>();
        for (int i = 0; i < HELPERS_PER_GENERATION; i++) {
            String type = i % 4 == 0 ? "Box" : "int";
            String name = "helper" + generation + i;
            method("helper " + type, name, 1 + random.nextInt(2));
            additions.add(() -> rules.get(type).add(new Production(1, false, name + "($int, $Box, $int[], $Object)")));
        }
        additions.forEach(Runnable::run);
    }

    String program(long seed) {
        out.append("import java.util.*;\n\npublic class Program" + seed + " extends Parts {\n");
        for (int generation = 0; generation < HELPER_GENERATIONS; generation++) {
            helpers(generation);
        }
        StringBuilder main = new StringBuilder("public static void main(String[] args) throws Exception {\n");
        // Such a program has no closure, so its virtual calls keep their guards.
        main.append(seed % 2 == 0 ? "" : "if (args.length > 0) Class.forName(\"Parts\").getFields();\n");
        for (int i = 0; i < TESTS; i++) {
            method("test", "test" + i, 2 + random.nextInt(3));
            main.append("run(\"test" + i + "\", Program" + seed + "::test" + i + ");\n");
        }
        return out + main.toString() + "}\n}\n";
    }

    public static void main(String[] args) throws IOException {
        List<String> grammar = Files.readAllLines(Path.of(args[0]));
        for (int i = 1; i < args.length; i++) {
            long seed = Long.parseLong(args[i]);
            Files.writeString(Path.of("Program" + seed + ".java"), new Generator(grammar, seed).program(seed));
        }
    }
}
