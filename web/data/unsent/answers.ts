import { queueAt, UnsentQueue } from './queue.ts';

/** Answers that are being written to the fund's questions, by the question's id. */
export class AnswerQueue extends UnsentQueue<string> {
  write(questionId: number, text: string): void {
    this.store({ [questionId]: text || undefined });
  }

  /** An answer may be half written, so it goes only when its writer presses Send. */
  protected async deliver(): Promise<void> {}
}

export function answersOf(projectId: number): AnswerQueue {
  return queueAt({ kind: 'answer', projectId }, AnswerQueue);
}
