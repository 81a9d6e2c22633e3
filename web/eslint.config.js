import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["src/api/schema.d.ts"] },
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [js.configs.recommended, typescript.configs.recommendedTypeChecked, hooks.configs.flat.recommended],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // It only concerns the React Compiler, which this build does not use.
      "react-hooks/incompatible-library": "off",
      "no-restricted-syntax": [
        "error",
        { selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']", message: "Text stays text." },
      ],
      "no-restricted-imports": [
        "error",
        {
          name: "@mantine/core",
          importNames: ["AppShell", "Flex", "Grid", "SimpleGrid"],
          message: "It writes a style element, which the content security policy refuses. Use a class.",
        },
      ],
    },
  },
);
