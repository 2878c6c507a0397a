package mazesh;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.IncompatibleThreadStateException;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.Location;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.VMDisconnectedException;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.LaunchingConnector;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.LocatableEvent;
import com.sun.jdi.event.MethodExitEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import com.sun.jdi.request.EventRequest;
import com.sun.jdi.request.EventRequestManager;
import com.sun.jdi.request.MethodExitRequest;
import java.io.BufferedReader;
import java.io.File;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs a {@link Caller} under the debugger, and adds an event for each line to its replies. */
final class Recorder {
    private final VirtualMachine machine;
    private final String classes;
    /** For the lines and the returns of the student's classes. They are enabled only during a `trace`. */
    private final List<EventRequest> requests = new ArrayList<>();
    private final List<ReferenceType> theirTypes = new ArrayList<>();
    private boolean isTracing;
    private Memory memory;

    private Recorder(VirtualMachine machine, String classes) {
        this.machine = machine;
        this.classes = classes;
    }

    public static void main(String[] arguments) throws Exception {
        LaunchingConnector connector = Bootstrap.virtualMachineManager().defaultConnector();
        Map<String, Connector.Argument> options = connector.defaultArguments();
        String classPath = System.getProperty("java.class.path");
        options.get("options").setValue("-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp \"" + classPath + "\"");
        options.get("main").setValue("mazesh.Caller " + arguments[0]);
        VirtualMachine machine = connector.launch(options);
        try {
            new Recorder(machine, arguments[0]).serve();
        } finally {
            machine.process().destroyForcibly();
        }
    }

    private static BufferedReader linesOf(InputStream stream) {
        return new BufferedReader(new InputStreamReader(stream, StandardCharsets.UTF_8));
    }

    private void serve() throws Exception {
        ClassPrepareRequest loading = machine.eventRequestManager().createClassPrepareRequest();
        for (String library : new String[] {"java.*", "jdk.*", "sun.*", "mazesh.*"}) loading.addClassExclusionFilter(library);
        loading.enable();
        Thread listener = new Thread(this::listen);
        listener.setDaemon(true);
        listener.start();

        BufferedReader fromMazesh = linesOf(System.in);
        BufferedReader fromCaller = linesOf(machine.process().getInputStream());
        PrintStream toCaller = new PrintStream(machine.process().getOutputStream(), true, "UTF-8");
        Json.sendLine(fromCaller.readLine());
        for (String request; (request = fromMazesh.readLine()) != null;) {
            prepareFor(request);
            toCaller.print(request + "\n");
            String reply = fromCaller.readLine();
            if (reply == null) return;
            try {
                if (request.startsWith("trace") || request.startsWith("look")) record(null, new LinkedHashMap<>());
            } catch (VMDisconnectedException ended) {
                // The student's code has called System.exit, and the reply says so.
            }
            Json.sendLine(reply);
        }
    }

    private synchronized void prepareFor(String request) {
        if (request.startsWith("new")) {
            machine.eventRequestManager().deleteEventRequests(requests);
            requests.clear();
            theirTypes.clear();
            memory = new Memory(theirTypes);
        }
        if (isTracing != request.startsWith("trace")) {
            isTracing = !isTracing;
            requests.forEach(one -> one.setEnabled(isTracing));
        }
    }

    private void listen() {
        try {
            for (EventSet events; (events = machine.eventQueue().remove()) != null; events.resume()) {
                for (Event event : events) {
                    if (event instanceof ClassPrepareEvent) watch(((ClassPrepareEvent) event).referenceType());
                    if (event instanceof LocatableEvent) recordLine((LocatableEvent) event);
                }
            }
        } catch (VMDisconnectedException ended) {
            // The other thread passes on the last reply.
        } catch (InterruptedException | AbsentInformationException | IncompatibleThreadStateException | RuntimeException fault) {
            fault.printStackTrace();
            machine.process().destroyForcibly();
        }
    }

    private synchronized void watch(ReferenceType type) throws AbsentInformationException {
        if (!new File(classes, type.name().replace('.', '/') + ".class").exists()) return;
        theirTypes.add(type);
        EventRequestManager manager = machine.eventRequestManager();
        MethodExitRequest returning = manager.createMethodExitRequest();
        returning.addClassFilter(type);
        List<EventRequest> added = new ArrayList<>();
        added.add(returning);
        for (Location line : type.allLineLocations()) added.add(manager.createBreakpointRequest(line));
        added.forEach(one -> one.setEnabled(isTracing));
        requests.addAll(added);
    }

    private synchronized void recordLine(LocatableEvent event) throws AbsentInformationException, IncompatibleThreadStateException {
        List<StackFrame> frames = new ArrayList<>(event.thread().frames());
        frames.removeIf(frame -> !theirTypes.contains(frame.location().declaringType()) || frame.location().method().isSynthetic());
        Location line = event.location();
        // The caller makes an argument before the call, and that is no part of the operation.
        if (line.method().isSynthetic() || frames.isEmpty() || frames.get(frames.size() - 1).location().method().name().startsWith("<")) return;
        StackFrame frame = frames.get(0);
        Map<String, Value> variables = new LinkedHashMap<>();
        if (!line.method().isStatic()) variables.put("this", frame.thisObject());
        List<LocalVariable> visible = new ArrayList<>(line.method().isStaticInitializer() ? new ArrayList<>() : frame.visibleVariables());
        visible.sort(null);
        Map<LocalVariable, Value> values = frame.getValues(visible);
        visible.forEach(variable -> variables.put(variable.name(), values.get(variable)));
        record(Json.object(
                "file", line.sourcePath().replace('\\', '/'),
                "line", Math.max(0, line.lineNumber()),
                "function", line.method().name(),
                "depth", frames.size(),
                "is_return", event instanceof MethodExitEvent), variables);
    }

    private synchronized void record(Object place, Map<String, Value> variables) {
        ReferenceType caller = machine.classesByName("mazesh.Caller").get(0);
        Json.send("event", memory.event(place, caller.getValue(caller.fieldByName("queue")), variables));
    }
}
