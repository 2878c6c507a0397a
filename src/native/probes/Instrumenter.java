package mazesh;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles a student's program with calls of the tracer in it: one before each statement, and one around each object
 * that a statement may change. Every line keeps its number. A debugger would be too slow for a whole search.
 *
 * <p>The arguments are the class path, the source path, the program's file, and other files that it may need.
 * It writes the name of the class that has `main` to the file `main`.
 */
final class Instrumenter extends TreePathScanner<Void, Void> {
    private static final String TRACER = "mazesh.Tracer.";
    /** A library may call these in the middle of an operation. */
    private static final String NOT_TRACED = "equals|hashCode|compareTo|compare|toString";
    private static final String OPENS_A_FILE = "(java\\.io\\.)?(File|FileReader|FileInputStream)|.*\\b(Paths\\.get|Path\\.of)";
    private static final String CHANGES_AN_ARGUMENT = "(java\\.util\\.)?(Arrays\\.(fill|sort|setAll)|Collections\\.\\w+)|System\\.arraycopy";

    private final JavacTask task;
    private final Trees trees;
    private final CompilationUnitTree unit;
    private final String source;
    /** The text to insert at each position. */
    private final TreeMap<Long, String> insertions = new TreeMap<>();
    /** The method whose lines are traced. It is null outside a method, and in a lambda. */
    private MethodTree method;
    /** The local variables that the present statement sets. */
    private Set<String> assigned = new LinkedHashSet<>();
    private String mainClass;

    private Instrumenter(JavacTask task, CompilationUnitTree unit) throws IOException {
        this.task = task;
        this.trees = Trees.instance(task);
        this.unit = unit;
        this.source = unit.getSourceFile().getCharContent(true).toString();
    }

    public static void main(String[] arguments) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, java.nio.charset.StandardCharsets.UTF_8);
        List<String> options = List.of("-g", "-proc:none", "-nowarn", "-d", "classes", "-cp", arguments[0], "-sourcepath", arguments[1]);
        List<CompilationUnitTree> units = new ArrayList<>();
        DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
        JavacTask task = (JavacTask) compiler.getTask(null, files, messages, options, null,
                files.getJavaFileObjectsFromStrings(List.of(arguments).subList(2, arguments.length)));
        task.addTaskListener(new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
                if (event.getKind() == TaskEvent.Kind.PARSE) units.add(event.getCompilationUnit());
            }
        });
        task.analyze();
        messages.getDiagnostics().stream().filter(one -> one.getKind() == Diagnostic.Kind.ERROR).findAny().ifPresent(error -> {
            messages.getDiagnostics().forEach(System.err::println);
            System.exit(1);
        });
        List<JavaFileObject> changed = new ArrayList<>();
        files.getJavaFileObjects("mazesh/Tracer.java", "mazesh/States.java", "mazesh/Json.java").forEach(changed::add);
        for (CompilationUnitTree unit : units) {
            Instrumenter instrumenter = new Instrumenter(task, unit);
            changed.add(instrumenter.instrumented());
            if (unit == units.get(0) && instrumenter.mainClass != null) Files.writeString(Paths.get("main"), instrumenter.mainClass);
        }
        if (compiler.getTask(null, files, messages, options, null, changed).call()) System.exit(0);
        System.err.println("Java accepts this program, but mazesh cannot record these lines. Try to write them in another way.");
        messages.getDiagnostics().stream().filter(one -> one.getKind() == Diagnostic.Kind.ERROR && one.getSource() != null)
                .map(one -> Paths.get(one.getSource().toUri()).getFileName() + ":" + one.getLineNumber()).distinct().forEach(System.err::println);
        System.exit(2);
    }

    private JavaFileObject instrumented() {
        scan(new TreePath(unit), null);
        StringBuilder text = new StringBuilder(source);
        insertions.descendingMap().forEach((position, insertion) -> text.insert(position.intValue(), insertion));
        URI name = unit.getSourceFile().toUri();
        return new SimpleJavaFileObject(name, JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoresErrors) {
                return text;
            }
        };
    }

    private long start(Tree tree) {
        return trees.getSourcePositions().getStartPosition(unit, tree);
    }

    /** It is negative for what the compiler has added. */
    private long end(Tree tree) {
        return trees.getSourcePositions().getEndPosition(unit, tree);
    }

    /** At one position, text comes in the order in which it is inserted. */
    private void insert(long position, String text) {
        insertions.merge(position, text, String::concat);
    }

    private static String literal(Object text) {
        return "\"" + text.toString().replaceAll("\\s+", " ").replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
    }

    /** A call of the tracer with a place, which is the function, the line and the file. */
    private String hook(String name, long position, String others) {
        String folder = unit.getPackageName() == null ? "" : unit.getPackageName().toString().replace('.', '/') + "/";
        String file = folder + Paths.get(unit.getSourceFile().toUri()).getFileName();
        return TRACER + name + "(" + literal(method.getName() + " " + unit.getLineMap().getLineNumber(position) + " " + file) + others + ")";
    }

    /** Statements that record the variables that have been set. */
    private String takeAssigned() {
        StringBuilder text = new StringBuilder();
        assigned.forEach(name -> text.append(TRACER + "set(\"" + name + "\", " + name + ");"));
        assigned.clear();
        return text.toString();
    }

    private Element element(Tree tree) {
        return trees.getElement(new TreePath(getCurrentPath(), tree));
    }

    /** Scans an `expression`, and makes it the first argument of the tracer's method of that `name`. */
    private void scanThrough(String name, ExpressionTree expression) {
        boolean isValue = !(element(expression) instanceof TypeElement) && !expression.toString().matches("(.*\\.)?super") && end(expression) > 0;
        if (isValue) insert(start(expression), TRACER + name + "(");
        scan(expression, null);
        if (isValue) insert(end(expression), ", " + literal(expression) + ")");
    }

    /** Scans an `expression`. If it is an array, a collection or a map, it is compared after the line. */
    private void scanContainer(ExpressionTree expression) {
        Types types = task.getTypes();
        TypeMirror type = trees.getTypeMirror(new TreePath(getCurrentPath(), expression));
        boolean isContainer = type != null && type.getKind() == TypeKind.ARRAY;
        for (String name : List.of("java.util.Collection", "java.util.Map")) {
            TypeMirror container = types.erasure(task.getElements().getTypeElement(name).asType());
            isContainer |= type != null && type.getKind() == TypeKind.DECLARED && types.isSubtype(types.erasure(type), container);
        }
        if (isContainer) scanThrough("touch", expression);
        else scan(expression, null);
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree instanceof LambdaExpressionTree || tree instanceof ClassTree || tree != null && tree.getKind().name().equals("SWITCH_EXPRESSION")) {
            MethodTree outerMethod = method;
            Set<String> outerAssigned = assigned;
            method = null;
            assigned = new LinkedHashSet<>();
            super.scan(tree, null);
            method = outerMethod;
            assigned = outerAssigned;
        } else if (method != null && isStatement(tree)) {
            scanStatement((StatementTree) tree);
        } else {
            super.scan(tree, null);
        }
        return null;
    }

    /** A variable may also be declared in the head of a loop, a `try` or a pattern. */
    private boolean isStatement(Tree tree) {
        if (!(tree instanceof StatementTree) || tree instanceof BlockTree || tree instanceof CaseTree || end(tree) <= start(tree) || isConstructorCall(tree)) return false;
        Tree parent = getCurrentPath().getLeaf();
        if (parent instanceof ForLoopTree) return tree == ((ForLoopTree) parent).getStatement();
        return parent instanceof BlockTree || parent instanceof CaseTree || !(tree instanceof VariableTree || parent instanceof LabeledStatementTree);
    }

    private static boolean isConstructorCall(Tree statement) {
        return statement instanceof ExpressionStatementTree && statement.toString().matches("(?s)(this|super)\\(.*");
    }

    private void scanStatement(StatementTree statement) {
        boolean isVariable = statement instanceof VariableTree;
        // In `int a = 0, b = 1;` both variables begin at `int`, and only the last one ends with the semicolon.
        boolean hasBegun = isVariable && insertions.getOrDefault(start(statement), "").contains(TRACER + "line(");
        boolean isLoop = statement instanceof WhileLoopTree || statement instanceof DoWhileLoopTree;
        // An `if` may declare a variable for the statements after it, as in `if (!(thing instanceof Room room)) return;`.
        boolean needsBraces = !isVariable && !(statement instanceof IfTree && getCurrentPath().getLeaf() instanceof BlockTree);
        if (!hasBegun) {
            assigned.clear();
            insert(start(statement), (needsBraces ? "{" : "") + (isLoop ? "" : hook("line", start(statement), "") + ";"));
        }
        super.scan(statement, null);
        if ((isVariable || statement instanceof ExpressionStatementTree) && source.charAt((int) end(statement) - 1) == ';') {
            insert(end(statement), takeAssigned());
        }
        if (needsBraces) insert(end(statement), "}");
    }

    @Override
    public Void visitMethod(MethodTree tree, Void unused) {
        BlockTree body = tree.getBody();
        if (body == null || end(body) < 0 || tree.getName().toString().matches(NOT_TRACED)) return scan(body, null);
        TypeElement owner = (TypeElement) trees.getElement(getCurrentPath()).getEnclosingElement();
        boolean isStatic = tree.getModifiers().getFlags().contains(Modifier.STATIC);
        if (isStatic && tree.getName().contentEquals("main") && (mainClass == null || owner.getModifiers().contains(Modifier.PUBLIC))) {
            mainClass = task.getElements().getBinaryName(owner).toString();
        }
        method = tree;
        StatementTree first = body.getStatements().isEmpty() ? null : body.getStatements().get(0);
        long beginning = isConstructorCall(first) && end(first) > start(first) ? end(first) : start(body) + 1;
        assigned.clear();
        tree.getParameters().forEach(parameter -> assigned.add(parameter.getName().toString()));
        long signature = tree.getReturnType() == null ? start(tree) : start(tree.getReturnType());
        insert(beginning, hook("call", signature, ", " + (isStatic ? owner.getSimpleName() + ".class" : "this")) + ";" + takeAssigned() + "try {");
        scan(body, null);
        insert(end(body) - 1, "} finally {" + TRACER + "leave();}");
        method = null;
        return null;
    }

    @Override
    public Void visitCatch(CatchTree tree, Void unused) {
        String name = tree.getParameter().getName().toString();
        if (method != null && !name.isEmpty()) insert(start(tree.getBlock()) + 1, TRACER + "caught(" + name + ");");
        return scan(tree.getBlock(), null);
    }

    @Override
    public Void visitReturn(ReturnTree tree, Void unused) {
        if (method == null || tree.getExpression() == null) return super.visitReturn(tree, null);
        // The word `return` becomes the end of the name of a variable.
        insert(start(tree), method.getReturnType() + " mazesh$");
        insert(start(tree) + "return".length(), " =");
        super.visitReturn(tree, null);
        insert(end(tree), TRACER + "result(mazesh$return); return mazesh$return;");
        return null;
    }

    /** The `head` of a loop is a line that runs again for each round. */
    private void scanLoop(Tree head, ExpressionTree condition, StatementTree body) {
        if (method == null) {
            scan(condition, null);
            scan(body, null);
            return;
        }
        String again = hook(head instanceof EnhancedForLoopTree ? "line" : "loop", start(head), "");
        // With a condition that is not constant, the compiler would expect statements after the loop.
        Element named = condition == null ? null : element(condition);
        boolean isEndless = condition == null || condition.toString().matches("(true|false|\\P{L})*") || named instanceof VariableElement && ((VariableElement) named).getConstantValue() != null;
        if (!isEndless) {
            boolean hasBrackets = !(head instanceof ForLoopTree);
            insert(start(condition) + (hasBrackets ? 1 : 0), again + " && (");
            scan(condition, null);
            insert(end(condition), ")");
        }
        insert(start(body), "{" + (isEndless ? again + ";" : "") + takeAssigned());
        scan(body, null);
        insert(end(body), "}");
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree tree, Void unused) {
        scanLoop(tree, tree.getCondition(), tree.getStatement());
        return null;
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree tree, Void unused) {
        scan(tree.getStatement(), null);
        if (method != null && !tree.getCondition().toString().equals("(true)")) {
            insert(start(tree.getCondition()) + 1, hook("loop", start(tree.getCondition()), "") + " && (");
            scan(tree.getCondition(), null);
            insert(end(tree.getCondition()), ")");
        }
        return null;
    }

    @Override
    public Void visitForLoop(ForLoopTree tree, Void unused) {
        scan(tree.getInitializer(), null);
        Set<String> initialized = new LinkedHashSet<>(assigned);
        scan(tree.getUpdate(), null);
        assigned = initialized;
        scanLoop(tree, tree.getCondition(), tree.getStatement());
        return null;
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void unused) {
        scan(tree.getExpression(), null);
        assigned.add(tree.getVariable().getName().toString());
        scanLoop(tree, null, tree.getStatement());
        return null;
    }

    @Override
    public Void visitVariable(VariableTree tree, Void unused) {
        if (tree.getInitializer() != null) assigned.add(tree.getName().toString());
        return scan(tree.getInitializer(), null);
    }

    /** The fields of `this` and the static fields are compared after every line. */
    private void scanTarget(ExpressionTree target) {
        if (target instanceof ArrayAccessTree) {
            scanThrough("array", ((ArrayAccessTree) target).getExpression());
            scanThrough("index", ((ArrayAccessTree) target).getIndex());
        } else if (target instanceof MemberSelectTree && !((MemberSelectTree) target).getExpression().toString().equals("this")) {
            scanThrough("touch", ((MemberSelectTree) target).getExpression());
        } else if (target instanceof IdentifierTree && element(target).getKind() != ElementKind.FIELD) {
            assigned.add(target.toString());
        }
    }

    @Override
    public Void visitAssignment(AssignmentTree tree, Void unused) {
        // In an annotation, `name = value` is no assignment.
        if (getCurrentPath().getParentPath().getLeaf().getKind() != Tree.Kind.ANNOTATION) scanTarget(tree.getVariable());
        return scan(tree.getExpression(), null);
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void unused) {
        scanTarget(tree.getVariable());
        return scan(tree.getExpression(), null);
    }

    @Override
    public Void visitUnary(UnaryTree tree, Void unused) {
        if (!tree.getKind().name().endsWith("CREMENT")) return super.visitUnary(tree, null);
        scanTarget(tree.getExpression());
        return null;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
        ExpressionTree callee = tree.getMethodSelect();
        if (callee instanceof MemberSelectTree) scanContainer(((MemberSelectTree) callee).getExpression());
        scanArguments(callee, tree.getArguments());
        return null;
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void unused) {
        scan(tree.getEnclosingExpression(), null);
        scanArguments(tree.getIdentifier(), tree.getArguments());
        return scan(tree.getClassBody(), null);
    }

    private void scanArguments(Tree callee, List<? extends ExpressionTree> arguments) {
        for (ExpressionTree argument : arguments) {
            boolean isName = argument instanceof IdentifierTree || argument instanceof MemberSelectTree || argument instanceof ArrayAccessTree;
            if (callee.toString().matches(OPENS_A_FILE) && arguments.size() == 1) scanThrough("opened", argument);
            else if (callee.toString().equals("Thread.sleep") && arguments.size() == 1) scanThrough("pause", argument);
            else if (callee.toString().matches(CHANGES_AN_ARGUMENT) && isName) scanContainer(argument);
            else scan(argument, null);
        }
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree tree, Void unused) {
        if (tree.getMode() == MemberReferenceTree.ReferenceMode.INVOKE) scanContainer(tree.getQualifierExpression());
        return null;
    }
}
