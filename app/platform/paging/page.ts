/** One page of a list. `next` and `previous` are cursors, which stay quick however deep the list is. */
export interface Page<Row> {
  content: Row[];
  totalElements: number;
  /** Counting stops at 10,000, or sooner if asked. This says that there are more. */
  totalIsCapped: boolean;
  totalPages: number;
  number: number;
  size: number;
  next: string | null;
  previous: string | null;
}
