// Sends the user's actions to the engine, one at a time, and starts the engine again if it must be ended.
import { byId } from "./dom";
import { EngineEnded, EngineWorker } from "./engine";
import type { Files, Input, Reply, Wait } from "./protocol";
import { type Session, noteReply } from "./storage";

/** Work that takes fewer milliseconds is not shown as work. */
const NOTICEABLE = 120;
/** After Stop, the engine has this many milliseconds to stop by itself. */
const TIME_TO_STOP = 250;
/** For this long, Stop does not end the restoring of a session. So a double click loses nothing. */
const TIME_TO_RESTORE = 5000;

export interface Job {
  input: Input;
  /** Whether it first ends any lesson, game or question. */
  needsPrompt?: boolean;
  files?: Files;
  from?: "link" | "slider" | "page";
}

export interface Listener {
  onReply(reply: Reply, job: Job | null): void;
  /** The engine has worked for a while. The `job` is the one that it has not answered yet. */
  onSlowWork(job: Job | null): void;
  onIdle(): void;
  /** The engine will never answer that job. */
  onEnded(): void;
  /** The engine was ended, and the session is as it was before. */
  onRestored(crash: string | null): void;
  /** The session could not be restored, or the engine could not start at all. */
  onFailure(crash: string | null): void;
}

export class Driver {
  wait: Wait = { kind: "tick" };
  engine: EngineWorker | null = null;
  private jobs: Job[] = [];
  private isBusy = false;
  private wantsStop = false;
  private restoringSince = -Infinity;
  private unanswered: Job | null = null;
  private timer = 0;
  private slowTimer = 0;

  constructor(public session: Session, private readonly listener: Listener) {}

  /** Starts a new engine for that `session`. Jobs that are added meanwhile wait for it. */
  open(session: Session): void {
    this.session = session;
    this.isBusy = false;
    this.dropEngine();
    void this.work();
  }

  add(job: Job): void {
    // Of the slider's positions, only the newest is still wanted.
    if (job.from === "slider" && this.jobs.at(-1)?.from === "slider") this.jobs.pop();
    this.jobs.push(job);
    void this.work();
  }

  command(text: string, from?: Job["from"]): void {
    this.add({ input: { kind: "line", text }, needsPrompt: true, from });
  }

  send(input: Input): void {
    this.add({ input });
  }

  /** What Ctrl-C does in a terminal. */
  stop(): void {
    if (performance.now() < this.restoringSince + TIME_TO_RESTORE) return;
    this.jobs = [];
    this.wantsStop = true;
    const engine = this.engine;
    setTimeout(() => {
      if (this.wantsStop && this.isBusy) engine?.end();
    }, TIME_TO_STOP);
    void this.work();
  }

  private async work(): Promise<void> {
    if (this.isBusy) return;
    const session = this.session;
    clearTimeout(this.timer);
    this.setBusy(true);
    for (let ended: EngineEnded | null = null; ; ) {
      const isStarting = !this.engine;
      try {
        if (isStarting) await this.start(ended);
        else if (!(await this.sendNext())) break;
      } catch (error) {
        if (session !== this.session) return;
        ended = error instanceof EngineEnded ? error : new EngineEnded(String(error));
        this.dropEngine();
        if (!isStarting) continue;
        this.setBusy(false);
        this.listener.onFailure(ended.crash);
        return;
      }
    }
    this.setBusy(false);
  }

  private dropEngine(): void {
    this.engine?.end();
    this.engine = null;
    this.jobs = [];
    this.wait = { kind: "tick" };
    this.wantsStop = false;
    this.listener.onEnded();
  }

  private setBusy(isBusy: boolean): void {
    this.isBusy = isBusy;
    clearInterval(this.slowTimer);
    if (isBusy) this.slowTimer = window.setInterval(() => this.listener.onSlowWork(this.unanswered), NOTICEABLE);
    else this.listener.onIdle();
  }

  private async start(ended: EngineEnded | null): Promise<void> {
    const { versions, state } = this.session;
    this.engine = new EngineWorker();
    this.restoringSince = performance.now();
    const reply = await this.engine.call("start", byId("engine").textContent, versions, state);
    this.restoringSince = -Infinity;
    this.wantsStop = false;
    this.take(reply, null, performance.now());
    if (ended) this.listener.onRestored(ended.crash);
  }

  /** False if there is nothing to send. */
  private async sendNext(): Promise<boolean> {
    const job = this.nextJob();
    if (!job || !this.engine) return false;
    const inputs = [job.input];
    // One search answers all the moves of the mouse that are waiting.
    while (job.input.kind === "drag" && this.jobs[0]?.input.kind === "drag") inputs.push(...this.jobs.splice(0, 1).map(({ input }) => input));
    this.session.isRunningLink ||= job.from === "link";
    const [files, sent] = [job.files ?? new Map<never, never>(), performance.now()];
    this.unanswered = job;
    const reply = await this.engine.call("send", inputs, files, Math.round(sent)).finally(() => (this.unanswered = null));
    this.take(reply, job, sent);
    return true;
  }

  private nextJob(): Job | undefined {
    const [{ kind }, job, wantsStop] = [this.wait, this.jobs[0], this.wantsStop];
    this.wantsStop = false;
    if (wantsStop && kind !== "command") return { input: { kind: "interrupt" } };
    if (kind === "tick") return { input: { kind: "tick" } };
    const mustLeave = job?.needsPrompt ? kind !== "command" : job?.input.kind === "line" && kind === "key";
    return mustLeave ? { input: { kind: "interrupt" } } : this.jobs.shift();
  }

  private take(reply: Reply, job: Job | null, sent: number): void {
    const { session } = this;
    const wait = (this.wait = reply.wait);
    noteReply(session, reply);
    this.listener.onReply(reply, job);
    session.isRunningLink &&= wait.kind !== "command";
    clearTimeout(this.timer);
    if (wait.kind === "key" && wait.timeout !== null) {
      this.timer = window.setTimeout(() => this.send({ kind: "tick" }), Math.ceil(sent + wait.timeout - performance.now()));
    }
  }
}
