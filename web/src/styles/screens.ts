/** Screens share classes, so every style sheet comes with the first load, although the screens' code does not. */
import.meta.glob(["../*/*.css", "!../reference/*"], { eager: true });
