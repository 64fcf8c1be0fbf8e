"""Each learner's server under the hub: the tutor's pages, with no way to run other code."""

c = get_config()  # noqa: F821

c.ServerApp.jpserver_extensions = {
    "rulebook_widgets.site.extension": True,
    "jupyterlab": False,
    "jupyter_lsp": False,
    "jupyter_server_terminals": False,
    "notebook": False,
    "voila.server_extension": False,
}
c.ServerApp.terminals_enabled = False
c.ServerApp.authorizer_class = "rulebook_widgets.site.extension.PagesOnly"
c.MappingKernelManager.allowed_message_types = [
    "comm_open",
    "comm_close",
    "comm_msg",
    "comm_info_request",
    "kernel_info_request",
]

# Kernels go after an idle hour, and the server, once it has none, ten minutes later.
c.MappingKernelManager.cull_idle_timeout = 3600
c.MappingKernelManager.cull_connected = True
c.ServerApp.shutdown_no_activity_timeout = 600
