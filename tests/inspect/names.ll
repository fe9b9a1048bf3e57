; Names that would be markup if they were not kept as text: <!-- <script>
target triple = "nvptx64-nvidia-cuda"

@"\22\5C&lt;\0A" = internal addrspace(1) global i32 0

define internal i32 @"</script><b>"(i32 %"</script><img src=x onerror=alert(1)>") {
  %"<i>sum</i>" = add i32 %"</script><img src=x onerror=alert(1)>", 1
  store i32 %"<i>sum</i>", ptr addrspace(1) @"\22\5C&lt;\0A"
  ret i32 %"<i>sum</i>"
}

define i32 @caller(i32 %x) {
  %y = call i32 @"</script><b>"(i32 %x)
  ret i32 %y
}
