"""pydantic-ai-todo: its tools on its default store, without the agent around them."""

import asyncio
import sys

from benchmarks.rivals.install import folder_of
from benchmarks.rivals.rival import Rival, Tools, number_in, pinned_version


def package():
    if (folder := str(folder_of("pydantic-ai-todo"))) not in sys.path:
        sys.path.append(folder)
    import pydantic_ai_todo

    return pydantic_ai_todo


def todo(number, title, status="pending"):
    return {"id": str(number), "content": title, "status": status, "active_form": title}


class InProcess(Tools):
    def __init__(self, rival):
        super().__init__(rival)
        # Dependencies bring three more tools, so they are on only for a list that has some.
        linked = any(todo.depends_on for todo in rival.storage.todos)
        self._capability = package().TodoCapability(storage=rival.storage, enable_subtasks=linked)
        self._tools, self._loop = self._capability.get_toolset().tools, asyncio.new_event_loop()

    def definitions(self):
        sent = [tool.tool_def for tool in self._tools.values()]
        tools = [(tool.name, tool.description, tool.parameters_json_schema) for tool in sent]
        return tools, self._capability.get_instructions()

    def answer(self, tool, arguments):
        schema = self._tools[tool].function_schema
        return self._loop.run_until_complete(
            schema.call(schema.validator.validate_python(arguments), None)
        )

    def add(self, title):
        self.call("add_todo", content=title, active_form=title)

    def complete(self, number):
        self.call("update_todo_status", todo_id=str(number), status="completed")

    def find_ready(self):
        return number_in(self.call("get_available_tasks"))

    def plan(self, titles):
        rest = [todo(number, title) for number, title in enumerate(titles[1:], 2)]
        self.call("write_todos", todos=[todo(1, titles[0], "in_progress"), *rest])

    def move_on(self, number, following):
        changes = {number: "completed"} | ({following: "in_progress"} if following else {})
        updates = [{"todo_id": str(n), "status": status} for n, status in changes.items()]
        self.call("update_todo_statuses", updates=updates)

    def close(self):
        self._loop.close()


class PydanticAiTodo(Rival):
    name = "pydantic-ai-todo"
    stores = "memory here; no history. Its PostgreSQL and Redis stores are not measured"
    tools = (InProcess,)

    @classmethod
    def version(cls):
        return pinned_version("pydantic-ai-todo")

    def seed(self, blockers):
        self.storage = package().TodoStorage()
        self.storage.todos = [
            package().Todo(
                **todo(number, f"Task {number}"), depends_on=[str(after)] if after else []
            )
            for number, after in blockers.items()
        ]

    def statuses(self):
        return {todo.content: todo.status for todo in self.storage.todos}
