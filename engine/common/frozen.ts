/** Rules work on a mutable draft; everyone else sees the same shape, readonly all the way down. */
export type Frozen<Value> = Value extends object ? { readonly [Key in keyof Value]: Frozen<Value[Key]> } : Value;

/** Fields can be replaced, though what they hold stays readonly. */
export type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** Every field must be named, optional ones too, so a field-by-field copy that drops one does not compile. */
export type Complete<Value> = { [Key in keyof Required<Value>]: Value[Key] };
