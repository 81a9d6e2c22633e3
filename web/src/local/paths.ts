/** Matches the paths in a call's arguments with the files that its agent read. */

/** Links are not followed, since only the agent's machine has them. */
export function absolute(path: string, folder: string): string {
  if (!folder.startsWith("/")) return path;
  const names: string[] = [];
  for (const name of (path.startsWith("/") ? path : `${folder}/${path}`).split("/")) {
    if (name === "..") names.pop();
    else if (name && name !== ".") names.push(name);
  }
  return `/${names.join("/")}`;
}

/** A path as it is said by someone who works in the folder. */
export function within(path: string, folder: string): string {
  const whole = absolute(path, folder);
  return whole.startsWith(`${folder}/`) ? whole.slice(folder.length + 1) : whole;
}
