import { Button, VisuallyHidden } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { ArrowLeft } from "lucide-react";
import { Link, useLocation, useParams } from "react-router";
import { Card } from "../action/Card";
import { useAction } from "../api/queries";
import { Loaded } from "../ui/Loaded";

export function ActionPage() {
  const { id = "" } = useParams();
  const { search } = useLocation();
  useDocumentTitle("Action · Sayso");
  return (
    <div className="action-page">
      <VisuallyHidden component="h1">Action</VisuallyHidden>
      <Button component={Link} to={`/log${search}`} variant="subtle" leftSection={<ArrowLeft size={16} />}>
        Back to the log
      </Button>
      <Loaded query={useAction(id)} what="this action">
        {(action) => <Card key={id} action={action} withHistory />}
      </Loaded>
    </div>
  );
}
