"""LangChain's TodoListMiddleware: its one tool, without the graph around it."""

from importlib import metadata

from benchmarks.rivals.rival import Missing, Rival, Tools


class InProcess(Tools):
    finds_ready = False  # It has no dependencies.

    def __init__(self, rival):
        from langchain.agents.middleware import TodoListMiddleware
        from langchain.tools import ToolRuntime

        super().__init__(rival)
        self._middleware = TodoListMiddleware()
        (self._tool,) = self._middleware.tools
        self._runtime = ToolRuntime(
            state={}, context=None, config={}, stream_writer=print, tool_call_id="1", store=None
        )

    def definitions(self):
        from langchain_core.utils.function_calling import convert_to_openai_function

        sent = convert_to_openai_function(self._tool)
        tool = sent["name"], sent["description"], sent["parameters"]
        return [tool], self._middleware.system_prompt

    def answer(self, tool, arguments):
        update = self._tool.invoke({**arguments, "runtime": self._runtime}).update
        self.rival.todos = update["todos"]
        return update["messages"][0].content

    def _rewrite(self, statuses, added=()):
        todos = [*self.rival.todos, *({"content": title, "status": "pending"} for title in added)]
        changed = [t | {"status": statuses.get(n, t["status"])} for n, t in enumerate(todos, 1)]
        self.call("write_todos", todos=changed)

    def add(self, title):
        self._rewrite({}, [title])

    def complete(self, number):
        self._rewrite({number: "completed"})

    def plan(self, titles):
        self._rewrite({1: "in_progress"}, titles)

    def move_on(self, number, following):
        self._rewrite({number: "completed", following: "in_progress"})


class LangChain(Rival):
    name = "LangChain"
    stores = "the graph's state, in memory here; no ids, dependencies or sharing"
    tools = (InProcess,)

    @classmethod
    def version(cls):
        try:
            return metadata.version("langchain")
        except metadata.PackageNotFoundError:
            raise Missing("pip install langchain") from None

    def seed(self, blockers):
        self.todos = [{"content": f"Task {number}", "status": "pending"} for number in blockers]

    def statuses(self):
        return {todo["content"]: todo["status"] for todo in self.todos}
