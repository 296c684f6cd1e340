// The build puts this in place of `Intl.Segmenter`. Several libraries make one as they load, and the first takes
// milliseconds, though common text never needs it.
const { Segmenter } = Intl;

class LazySegmenter {
  readonly #options: ConstructorParameters<typeof Segmenter>;
  #segmenter: Intl.Segmenter | undefined;

  constructor(...options: ConstructorParameters<typeof Segmenter>) {
    this.#options = options;
  }

  segment(text: string): Intl.Segments {
    this.#segmenter ??= new Segmenter(...this.#options);
    return this.#segmenter.segment(text);
  }
}

export { LazySegmenter as 'Intl.Segmenter' };
