import { Tabs, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { useNavigate, useParams } from "react-router";
import { useCounts } from "../api/queries";
import { useKeys } from "../ui/keys";
import { Tag } from "../ui/Tag";
import { count } from "../values/format";
import "./inbox.css";
import { Queue } from "./Queue";
import { TAB_NAMES, TABS, useView } from "./view";

export function InboxPage() {
  const view = useView();
  const { id } = useParams();
  const navigate = useNavigate();
  const counts = useCounts(view.filters).data;
  useDocumentTitle(`Inbox${counts?.decisional ? ` (${count(counts.decisional)})` : ""} · Sayso`);

  function openTab(tab: string | null) {
    const search = new URLSearchParams(view.address.search);
    search.set("tab", tab ?? "decisions");
    void navigate({ pathname: "/inbox", search: search.toString() });
  }
  useKeys(Object.fromEntries(TAB_NAMES.map((tab, index) => [index + 1, () => openTab(tab)])));

  return (
    <Tabs className="inbox" mod={{ open: !!id }} value={view.tab} onChange={openTab}>
      <div className="inbox-head">
        <Title order={1}>Inbox</Title>
        <Tabs.List>
          {TAB_NAMES.map((tab) => {
            const waiting = counts?.[TABS[tab].counted];
            const tone = tab === "attention" ? "bad" : tab === view.tab ? "info" : "plain";
            return (
              <Tabs.Tab
                key={tab}
                value={tab}
                rightSection={waiting ? <Tag tone={tone}>{count(waiting)}</Tag> : undefined}
              >
                {TABS[tab].name}
              </Tabs.Tab>
            );
          })}
        </Tabs.List>
      </div>
      <Tabs.Panel value={view.tab} className="inbox-panes">
        <Queue key={view.tab} view={view} id={id} />
      </Tabs.Panel>
    </Tabs>
  );
}
