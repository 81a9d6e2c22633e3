import { useState } from "react";

/** The values of a form, and the props that tie a text field or a select to one of them. */
export interface Form<T> {
  values: T;
  set: (changes: Partial<T>) => void;
  /** An empty field is null. */
  text: (name: keyof T) => { value: string; onChange: (event: { target: { value: string } }) => void };
}

export function formOf<T>(values: T, set: (changes: Partial<T>) => void): Form<T> {
  return {
    values,
    set,
    text: (name) => ({
      value: (values[name] as string | null | undefined) ?? "",
      onChange: ({ target }) => set({ [name]: target.value || null } as Partial<T>),
    }),
  };
}

export function useForm<T>(initial: T): Form<T> {
  const [values, setValues] = useState(initial);
  return formOf(values, (changes) => setValues((earlier) => ({ ...earlier, ...changes })));
}
