let current = 0;

/** The product's clock under test. Each reading is a millisecond later, as a real one would be. */
export const clock = {
  now: () => new Date(current++),
  set(instant) {
    current = new Date(instant).getTime();
  },
  advanceDays(days) {
    current += days * 86_400_000;
  },
};
