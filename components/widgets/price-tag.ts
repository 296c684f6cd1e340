/** A shop's price, in brackets if it is more than the player has. It is spelt out if there is room. */
export function priceTag(gold: number, isDear: boolean | undefined, room: number): string {
  const [open, close] = isDear ? '()' : '  ';
  const long = `${open}${gold} gold${close}`;
  return long.length <= room ? long : `${open}${gold}g${close}`;
}
