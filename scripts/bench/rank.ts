// Prints what the search finds for each query of a JSON list on standard input.
// Usage: node --import tsx rank.ts FOLDER_OF_A_LANGUAGE
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createRanking } from "../../calculator/web/site/search/ranking";

const read = (name: string) => readFileSync(join(process.argv[2] ?? "", name));
const file = JSON.parse(read("search.json").toString());
const source = file.stemmer && read(file.stemmer).toString("base64");
const module = source ? await import(`data:text/javascript;base64,${source}`) : undefined;
const rank = createRanking(file, module?.stemmer);
const queries: string[] = JSON.parse(readFileSync(0, "utf-8"));
const answers = queries.map(rank).map(({ found, isWellAhead }) => ({
  addresses: found.map(({ address }) => address),
  is_well_ahead: isWellAhead,
}));
console.log(JSON.stringify(answers));
