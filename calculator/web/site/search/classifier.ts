/** Softmax regression on TF-IDF vectors. It is trained in the page, so no weights are downloaded. */

/** How much of each term a text has. */
export type Terms = Map<string, number>;

export interface Example {
  terms: Terms;
  /** Labels count from 0. */
  label: number;
  /** How far it moves the weights, out of 1. */
  weight: number;
}

const EPOCHS = 4;
const LEARNING_RATE = 6;
/** Smaller errors are not corrected, which makes training much quicker. */
const SMALLEST_ERROR = 0.02;
/** Stepping through the examples by a large prime mixes the labels, the same way every time. */
const STRIDE = 7919;

export class Classifier {
  private readonly known = new Map<string, { idf: number; weights: Float32Array }>();

  constructor(
    examples: Example[],
    private readonly labelCount: number,
  ) {
    const labelsOf = new Map<string, Set<number>>();
    for (const { terms, label } of examples) {
      for (const term of terms.keys()) {
        labelsOf.set(term, (labelsOf.get(term) ?? new Set<number>()).add(label));
      }
    }
    for (const [term, { size }] of labelsOf) {
      this.known.set(term, { idf: this.idf(size), weights: new Float32Array(labelCount) });
    }
    const inputs = examples.map(({ terms }) => this.inputs(terms));
    const steps = EPOCHS * examples.length;
    for (let step = 0; step < steps; step++) {
      const at = (step * STRIDE) % examples.length;
      // The steps shrink, so that the last examples do not undo the others.
      const rate = LEARNING_RATE * (1 - step / steps);
      this.learn(inputs[at] as Input[], examples[at] as Example, rate);
    }
  }

  /** The probability of each label. */
  classify(terms: Terms): Float32Array {
    return this.predict(this.inputs(terms));
  }

  /** The cosine of two texts: 1 if they have the same terms, and 0 if they share none. */
  similarity(a: Terms, b: Terms): number {
    const other = new Map(this.vector(b));
    return this.vector(a).reduce((sum, [term, value]) => sum + value * (other.get(term) ?? 0), 0);
  }

  private idf(labels: number): number {
    return Math.sqrt(Math.log(1 + this.labelCount / (1 + labels)));
  }

  /**
   * A TF-IDF vector of length 1. Unknown terms count in the length, which lowers the confidence.
   */
  private vector(terms: Terms): Array<[string, number]> {
    const values = Array.from(terms, ([term, amount]): [string, number] => [
      term,
      amount * (this.known.get(term)?.idf ?? this.idf(1)),
    ]);
    const length = Math.hypot(...values.map(([, value]) => value));
    return values.map(([term, value]) => [term, value / length]);
  }

  private inputs(terms: Terms): Input[] {
    return this.vector(terms).flatMap(([term, value]) => {
      const weights = this.known.get(term)?.weights;
      return weights ? [{ weights, value }] : [];
    });
  }

  private predict(inputs: Input[]): Float32Array {
    const scores = new Float32Array(this.labelCount);
    for (const { weights, value } of inputs) {
      for (let label = 0; label < scores.length; label++) {
        scores[label] = (scores[label] as number) + (weights[label] as number) * value;
      }
    }
    let total = 0;
    for (let label = 0; label < scores.length; label++) {
      scores[label] = Math.exp(scores[label] as number);
      total += scores[label] as number;
    }
    for (let label = 0; label < scores.length; label++) {
      scores[label] = (scores[label] as number) / total;
    }
    return scores;
  }

  private learn(inputs: Input[], example: Example, rate: number): void {
    const probabilities = this.predict(inputs);
    for (let label = 0; label < probabilities.length; label++) {
      const error = (label === example.label ? 1 : 0) - (probabilities[label] as number);
      if (Math.abs(error) < SMALLEST_ERROR) continue;
      const step = rate * example.weight * error;
      for (const { weights, value } of inputs) {
        weights[label] = (weights[label] as number) + step * value;
      }
    }
  }
}

/** A term of a text, with its weight for each label. */
interface Input {
  weights: Float32Array;
  value: number;
}
