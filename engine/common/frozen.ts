/** Rules work on a mutable draft; everyone else sees the same shape, readonly all the way down. */
export type Frozen<Value> = Value extends object ? { readonly [Key in keyof Value]: Frozen<Value[Key]> } : Value;
