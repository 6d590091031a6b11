/** The sum of a bill's items, in cents. */
export const total = (items) => items.reduce((sum, { cents }) => sum + cents, 0);
