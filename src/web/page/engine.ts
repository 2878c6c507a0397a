// The page's side of the worker.
import { byId } from "./dom";
import type { Answer, Calls } from "./protocol";

/** The engine has failed, or it was ended on purpose. */
export class EngineEnded extends Error {
  constructor(readonly crash: string | null) {
    super(crash ?? "stopped");
  }
}

const source = URL.createObjectURL(new Blob([byId("worker").textContent], { type: "text/javascript" }));

export class EngineWorker {
  private readonly worker = new Worker(source);
  private readonly waiting: { resolve: (result: unknown) => void; reject: (error: EngineEnded) => void }[] = [];
  private ended: EngineEnded | null = null;

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      if ("crash" in data) this.end(data.crash);
      else this.waiting.shift()?.resolve(data.result);
    };
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.end(event.message || "the browser did not start the worker");
    };
  }

  call<K extends keyof Calls>(name: K, ...values: Parameters<Calls[K]>): Promise<Awaited<ReturnType<Calls[K]>>> {
    if (this.ended) return Promise.reject(this.ended);
    this.worker.postMessage({ name, values });
    return new Promise((resolve, reject) => this.waiting.push({ resolve: resolve as (result: unknown) => void, reject }));
  }

  /** Every call that is not yet answered fails, and so does every later call. */
  end(crash: string | null = null): void {
    this.worker.terminate();
    const ended = (this.ended ??= new EngineEnded(crash));
    for (const { reject } of this.waiting.splice(0)) reject(ended);
  }
}
