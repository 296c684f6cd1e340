import { useEffect, useState } from 'react';

type Enqueue = (passed: () => void) => void;

/** React cannot be asked whether it is idle, but an update of our own waits in line behind the others. */
export class Barrier {
  connect: (enqueue: Enqueue) => void = () => {};
  private readonly connected = new Promise<Enqueue>((resolve) => {
    this.connect = resolve;
  });

  /** Resolves when React has committed every update made so far and has run its effects. */
  async pass(): Promise<void> {
    await new Promise<void>(await this.connected);
  }
}

/** Belongs after everything else in the tree, so that its effects run last. It draws nothing. */
export function BarrierMarker({ barrier }: { readonly barrier: Barrier }): null {
  const [waiter, setWaiter] = useState<{ readonly passed: () => void }>();
  useEffect(() => barrier.connect((passed) => setWaiter({ passed })), [barrier]);
  useEffect(() => waiter?.passed(), [waiter]);
  return null;
}
