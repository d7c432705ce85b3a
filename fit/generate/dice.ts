import { allLocales, base, en, Faker } from "@faker-js/faker";

/** All of one document's chance, so that a seed repeats it. */
export class Dice extends Faker {
  constructor(seed: number[], language: string) {
    const names = [language.replace("-", "_"), language.slice(0, 2)];
    const own = Object.entries(allLocales).filter(([name]) => names.includes(name));
    super({ locale: [...own.map(([, locale]) => locale).toReversed(), en, base] });
    this.seed(seed);
  }

  chance(probability: number): boolean {
    return this.number.float() < probability;
  }

  between(min: number, max: number): number {
    return this.number.int({ min, max });
  }

  pick<const T>(options: readonly T[]): T {
    return this.helpers.arrayElement(options);
  }

  /** Between `min` and `max` of the options, in their order. */
  some<T>(options: T[], min: number, max: number): T[] {
    const chosen = this.helpers.shuffle(options).slice(0, this.between(min, max));
    return options.filter((option) => chosen.includes(option));
  }
}
