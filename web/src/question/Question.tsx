import { useCommand } from "../action/commands";
import type { Action } from "../api/types";
import { dropDrafts } from "../ui/drafts";
import { Refusal } from "../ui/Refusal";
import "./question.css";
import { QuestionForm } from "./QuestionForm";

interface Props {
  action: Action;
  onAnswered: (action: Action) => void;
}

/** An approved call's open question, if it has one. Why an answer was refused stays after the question has closed. */
export function Question({ action, onAnswered }: Props) {
  const { question } = action;
  const { mutate, error, isPending, variables } = useCommand(action.id, (after) => {
    dropDrafts(`${action.id} answer`);
    onAnswered(after);
  });
  const sent = variables?.do === "answer" && variables.response.questionId === question?.id && variables.response;
  return (
    <>
      {!sent && <Refusal error={error} />}
      {question && (
        <QuestionForm
          key={question.id}
          action={action}
          question={question}
          sending={sent && isPending ? sent.action : undefined}
          error={sent ? error : null}
          respond={(response) => mutate({ do: "answer", response: { ...response, questionId: question.id } })}
        />
      )}
    </>
  );
}
