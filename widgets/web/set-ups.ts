/** A game that is half set up is not saved yet, so its answers are kept here. */
import { remembered } from "./site.ts";

export const setUps = {
  get(game: string): Record<string, unknown> {
    try {
      return JSON.parse(remembered.get(`set-up:${game}`) || "{}");
    } catch (error) {
      console.warn(error);
      return {};
    }
  },

  keep(game: string, { answers, card }: Record<string, unknown>): void {
    remembered.set(`set-up:${game}`, JSON.stringify({ answers, card }));
  },

  forget(game: string): void {
    remembered.set(`set-up:${game}`, "");
  },
};
