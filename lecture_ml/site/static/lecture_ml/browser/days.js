// Days of the reader's own calendar, written as "2027-01-05". Such texts sort as the days do.
// Only today() looks at the clock or the time zone, so summer time cannot shift a date.

const DAY = 24 * 60 * 60 * 1000;
const dayAt = (milliseconds) => new Date(milliseconds).toISOString().slice(0, 10);

export function today() {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export const isDay = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
export const addDays = (day, days) => dayAt(Date.parse(day) + days * DAY);
export const daysUntil = (day) => (Date.parse(day) - Date.parse(today())) / DAY;

/** Return "today", "tomorrow", or such as "on Tuesday 5 January". */
export function inWords(day) {
  if (day === today()) return "today";
  if (day === addDays(today(), 1)) return "tomorrow";
  const style = { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" };
  return `on ${new Date(day).toLocaleDateString("en-GB", style).replace(",", "")}`;
}
