import { ActionIcon, TextInput, type TextInputProps } from "@mantine/core";
import { CalendarDays } from "lucide-react";
import { useRef } from "react";
import { midnight } from "../values/format";
import { DATE, isDate } from "../values/moments";

/**
 * A text field with a calendar beside it. The browser's own date field reports a day that does not exist as empty, and
 * takes a month of 13 for 12. Unless `error` is given, the date must be one that Sayso's own API takes.
 */
export function DateInput(props: TextInputProps) {
  const calendar = useRef<HTMLInputElement>(null);
  const text = String(props.value ?? "");
  return (
    <TextInput
      placeholder="YYYY-MM-DD"
      autoComplete="off"
      error={text && !midnight(text.trim(), 0) && DATE.problem}
      rightSection={
        <>
          <input
            ref={calendar}
            type="date"
            className="calendar"
            aria-hidden
            tabIndex={-1}
            value={isDate(text) ? text : ""}
            onChange={props.onChange}
          />
          <ActionIcon
            variant="subtle"
            color="gray"
            aria-label="Open the calendar"
            onClick={() => calendar.current?.showPicker()}
          >
            <CalendarDays size={16} />
          </ActionIcon>
        </>
      }
      {...props}
    />
  );
}
