from scripted import Script, pydantic_ai_model

from punchlist.frameworks.tpipe import (
    ContextBank,
    Pipe,
    TodoList,
    TodoListTask,
    TodoTaskArray,
    work_through,
)

tasks = [
    TodoListTask(1, "Name the release", "One word"),
    TodoListTask(5, "Write its headline", "Under 40 characters"),
]
# Without overwrite, a second run goes on where the first one stopped.
ContextBank.emplace_todo_list(
    "release", TodoList(TodoTaskArray(tasks)), write_to_disk=True, overwrite=False
)

model = pydantic_ai_model(Script("Swift Heron", "Heron", "Heron starts twice as fast"))
pipe = (
    Pipe()  # Or BedrockPipe(), which has a default model.
    .set_model(model)  # Or a name, such as "openai:gpt-5".
    .set_system_prompt("You prepare releases.")
    .set_todo_list_page_key("release")
    .apply_system_prompt()
)


def verify(task, answer):
    if task.task_number == 1:
        return len(answer.text.split()) == 1 or "That is more than one word."
    return len(answer.text) < 40


for turn in work_through(pipe, verify=verify).work_history.history:
    print(f"{turn.role}: {turn.content.text}")
